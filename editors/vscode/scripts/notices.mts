import * as fs from "node:fs";
import * as path from "node:path";

/** The licences of the libraries in a bundle, which ask to travel with their code. `inputs` start at `root`. */
export function noticesOf(root: string, inputs: string[]): string {
  const libraries = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...libraries].sort().flatMap((library) => {
    const folder = path.join(root, library);
    const licences = fs.readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return licences.map((file) => `${path.basename(library)}\n\n${fs.readFileSync(path.join(folder, file), "utf8")}`);
  });
  return notices.join("\n\n");
}
