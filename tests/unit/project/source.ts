import { readdirSync } from 'node:fs';
import ts from 'typescript';

const FILES = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => `src/${path.replaceAll('\\', '/')}`);
const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
const program = ts.createProgram(FILES, { ...options, types: [] });
const checker = program.getTypeChecker();

/** Stands for a part of a name that only the running game knows. */
export const ANYTHING = '*';

/** Every text that an expression can be, as far as its literals and their types tell. */
function textsOf(node) {
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(textsOf);
  if (ts.isJsxExpression(node) || ts.isParenthesizedExpression(node)) return textsOf(node.expression);
  if (!ts.isTemplateExpression(node)) return [];
  return node.templateSpans.reduce(
    (starts, { expression, literal }) => {
      const type = checker.getTypeAtLocation(expression);
      const parts = (type.isUnion() ? type.types : [type]).map((part) =>
        part.isLiteral() ? part.value : ANYTHING,
      );
      return starts.flatMap((start) => parts.map((part) => `${start}${part}${literal.text}`));
    },
    [node.head.text],
  );
}

/** The texts of the expressions that `choose` picks out of the source, each with the file that holds it. */
export function textsInSource(choose) {
  const found = [];
  for (const file of FILES) {
    const visit = (node) => {
      const chosen = choose(node, file);
      if (chosen) found.push(...textsOf(chosen).map((text) => ({ file, text })));
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file));
  }
  return found;
}

export function argumentOf(node, callee, place = 0) {
  return ts.isCallExpression(node) && callee.test(node.expression.getText()) && node.arguments[place];
}

/** The value given to a property, a JSX attribute or a default of this name. */
export function valueOf(node, name) {
  const names = ts.isPropertyAssignment(node) || ts.isJsxAttribute(node) || ts.isBindingElement(node);
  return names && node.name.getText() === name && node.initializer;
}
