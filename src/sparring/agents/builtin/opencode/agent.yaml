name: opencode
wire: openai-chat
# OpenAI's newer models refuse tools in chat completions while they reason.
also_speaks: [openai-responses]
install: npm
toolchain: [ripgrep]
# With a title of its own, it spends no call on finding one.
command: >-
  [ "$SPARRING_WIRE" = openai-responses ] && client=openai || client=openai-compatible;
  GATEWAY_CLIENT=$client exec /opt/agent/node_modules/opencode-linux-*/bin/opencode run
  --model "gateway/$SPARRING_MODEL" --title match <<< "$SPARRING_TASK"
variables:
  OPENCODE_DISABLE_AUTOUPDATE: "true"
  OPENCODE_DISABLE_DEFAULT_PLUGINS: "true"
  OPENCODE_DISABLE_LSP_DOWNLOAD: "true"
  OPENCODE_DISABLE_MODELS_FETCH: "true"
  OPENCODE_CONFIG_CONTENT: |
    {
      "share": "disabled",
      "permission": {"*": "allow", "webfetch": "deny", "websearch": "deny", "question": "deny"},
      "provider": {
        "gateway": {
          "npm": "@ai-sdk/{env:GATEWAY_CLIENT}",
          "options": {"baseURL": "{env:OPENAI_BASE_URL}", "apiKey": "{env:OPENAI_API_KEY}", "headerTimeout": false},
          "models": {"{env:SPARRING_MODEL}": {}}
        }
      }
    }
