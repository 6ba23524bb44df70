name: mini-swe-agent
wire: openai-chat
# OpenAI's newer models refuse tools in chat completions while they reason.
also_speaks: [openai-responses]
install: pip
toolchain: [python]
# Its own limits of $3 and 30 seconds a command give way to the match's, and `submit` can take longer.
# LiteLLM would choose a format by the model's name, and the gateway serves only one.
command: >-
  [ "$SPARRING_WIRE" = openai-responses ] && route=openai/responses chat=false || route=openai chat=true;
  PYTHONPATH=/opt/agent/site-packages exec python -P -m minisweagent.run.mini
  --model "$route/$SPARRING_MODEL" --task "$SPARRING_TASK" --yolo --exit-immediately
  --cost-limit 0 --config mini.yaml --config environment.timeout=300 --config model.model_kwargs.timeout=3600
  --config model.model_kwargs._skip_responses_api_bridge=$chat
variables:
  MSWEA_CONFIGURED: "true"
  MSWEA_COST_TRACKING: ignore_errors
  LITELLM_LOCAL_MODEL_COST_MAP: "True"
