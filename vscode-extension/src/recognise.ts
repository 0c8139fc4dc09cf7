export const PROBLEM_FILES = "**/*.ariz.{md,yaml,yml}";

/** Whether a file is worth starting the server for. The server has the last word. */
export function looksLikeProblem(path: string, text: string): boolean {
  if (/\.ariz\.(md|markdown|ya?ml)$/i.test(path)) return true;
  const marker = /^["']?ariz["']?[ \t]*:/im;
  if (/\.ya?ml$/i.test(path)) return marker.test(text);
  if (!/\.(md|markdown)$/i.test(path)) return false;
  const [before, frontMatter = ""] = text.split(/^---[ \t]*$/m, 2);
  return !before?.trim() && marker.test(frontMatter);
}
