// Reads the declarations that programs see, so that the reference cannot drift from them.
import ts from 'typescript';

export interface ApiEntry {
  name: string;
  /** A `record` is a type with no methods: its signature lists its fields. */
  kind: 'object' | 'record' | 'value';
  signature: string;
  doc: string;
  members: ApiEntry[];
}

const printer = ts.createPrinter({ removeComments: true });
const ONE_LINE = 76;

function docOf(node: ts.Node): string {
  const comment = ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc)?.comment;
  return ts.getTextOfJSDocComment(comment) ?? '';
}

function oneLine(node: ts.Node): string {
  return printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/\s+/g, ' ')
    .replace(/; }/g, ' }');
}

function callable(name: string, node: ts.SignatureDeclaration, doc = docOf(node)): ApiEntry {
  const parameters = node.parameters.map(oneLine);
  const head = name + (node.typeParameters ? `<${node.typeParameters.map(oneLine).join(', ')}>` : '');
  const result = node.type ? `: ${oneLine(node.type)}` : '';
  const short = `${head}(${parameters.join(', ')})${result}`;
  const signature = short.length <= ONE_LINE ? short : `${head}(\n  ${parameters.join(',\n  ')}\n)${result}`;
  return { name, kind: 'value', signature, doc, members: [] };
}

function membersOf(owner: string, nodes: readonly ts.NamedDeclaration[]): ApiEntry[] {
  return nodes.flatMap((node): ApiEntry[] => {
    const name = node.name?.getText() ?? `new ${owner}`;
    if (/^(#|__)/.test(name) || ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private) return [];
    if (ts.isFunctionLike(node)) return [callable(name, node)];
    if (ts.isPropertyAssignment(node) && ts.isFunctionLike(node.initializer)) {
      return [callable(name, node.initializer, docOf(node))];
    }
    return [
      { name, kind: 'value', signature: oneLine(node).replace(/;$/, ''), doc: docOf(node), members: [] },
    ];
  });
}

function variable(node: ts.VariableDeclaration): ApiEntry {
  const { initializer, type } = node;
  const name = node.name.getText();
  const doc = docOf(node);
  if (initializer && ts.isFunctionLike(initializer)) return callable(name, initializer, doc);
  if (initializer && ts.isObjectLiteralExpression(initializer)) {
    return { name, kind: 'object', signature: '', doc, members: membersOf(name, initializer.properties) };
  }
  return { name, kind: 'value', signature: type ? `${name}: ${oneLine(type)}` : name, doc, members: [] };
}

function entriesOf(node: ts.Statement): ApiEntry[] {
  if (ts.isFunctionDeclaration(node)) return [callable(node.name!.text, node)];
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.map(variable);
  if (!ts.isInterfaceDeclaration(node) && !ts.isClassDeclaration(node) && !ts.isTypeAliasDeclaration(node))
    return [];

  const name = node.name!.text;
  const doc = docOf(node);
  if (ts.isTypeAliasDeclaration(node))
    return [{ name, kind: 'record', signature: node.getText().replace(/^export /, ''), doc, members: [] }];
  const isRecord =
    !node.heritageClauses &&
    node.members.every((member) => ts.isPropertySignature(member) && !member.name.getText().startsWith('__'));
  if (isRecord) return [{ name, kind: 'record', signature: node.getText(), doc, members: [] }];
  const signature = node.heritageClauses?.map((clause) => clause.getText()).join(' ') ?? '';
  return [{ name, kind: 'object', signature, doc, members: membersOf(name, node.members) }];
}

function isExported(node: ts.Statement): boolean {
  const modifiers = ts.canHaveModifiers(node) ? ts.getModifiers(node) : undefined;
  return modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword) ?? false;
}

/** What a module exports, or all that a script declares, in order. */
export function readApi(text: string): ApiEntry[] {
  const file = ts.createSourceFile('api.ts', text, ts.ScriptTarget.Latest, true);
  return file.statements.filter((node) => !ts.isExternalModule(file) || isExported(node)).flatMap(entriesOf);
}
