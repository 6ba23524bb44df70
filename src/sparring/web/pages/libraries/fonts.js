export { default as text } from "@fontsource-variable/archivo/files/archivo-latin-wdth-normal.woff2";
export { default as code } from "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2";
