import { defineConfig } from "eslint/config";
import rules from "../vscode/eslint.config.mjs";

export default defineConfig(rules, { languageOptions: { parserOptions: { tsconfigRootDir: import.meta.dirname } } });
