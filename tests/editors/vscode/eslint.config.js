export { default } from "../../../editor-clients/vscode/eslint.config.mjs";
