import { t } from "../../vscode/page/words";

/** Room for 2001×2001 cells. A browser stores little more for a site, and a longer text would be lost on reload. */
export const MOST_CHARACTERS = 4_200_000;

export function tooLarge(): Error {
  const limit = MOST_CHARACTERS.toLocaleString("en");
  return new Error(
    t(
      "That is too large for this page, which takes {0} characters. The extension and the command line take more.",
      limit,
    ),
  );
}
