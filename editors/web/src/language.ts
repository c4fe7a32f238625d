// Chooses the language: the address's `lang`, or else the browser's. Import it before all that calls `t`.

import extensionChinese from "../../vscode/l10n/bundle.l10n.zh-cn.json";
import chinese from "../l10n/bundle.l10n.zh-cn.json";

const ENGLISH = { tag: "en", name: "English", words: {} };
const CHINESE = { tag: "zh", name: "中文", words: { ...extensionChinese, ...chinese } };

const wanted = new URLSearchParams(location.search).get("lang") ?? navigator.language;

export const [language, otherLanguage] = /^zh\b/i.test(wanted) ? [CHINESE, ENGLISH] : [ENGLISH, CHINESE];

document.documentElement.dataset.words = encodeURIComponent(JSON.stringify(language.words));
