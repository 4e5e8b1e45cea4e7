import js from "@eslint/js";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe"];

export default [
    js.configs.recommended,
    {
        languageOptions: { globals: globals.browser },
        rules: {
            eqeqeq: "error",
            "max-len": ["error", { code: 140, ignorePattern: "\"M[\\d.]" }],
            "no-eval": "error",
            "no-restricted-properties": ["error", ...MARKUP_SINKS.map(property => ({ property, message: "Text stays text: use dom.js." }))],
            "no-var": "error",
            "prefer-const": "error",
            semi: "error",
        },
    },
    { files: ["tests/web/**"], languageOptions: { globals: globals.node } },
];
