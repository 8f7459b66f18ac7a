// An ESLint rule that holds every folder of src/ and components/ to a table of what it may import.
import { dirname, relative, resolve, sep } from 'node:path';

/** `src/cell` for src/cell/load.ts. Undefined for content, shaders and the files that lie in no folder. */
function layerOf(root, path) {
  const [top, folder, below] = relative(root, path).split(sep);
  const isFile = below === undefined && /\.\w+$/.test(folder);
  return ['src', 'components'].includes(top) && folder && !isFile ? `${top}/${folder}` : undefined;
}

/** All that each layer reaches. A layer may name only those above it in the table, so there can be no cycle. */
function reachOf(table) {
  const reach = new Map();
  for (const [layer, named] of Object.entries(table)) {
    const later = named.find((other) => !reach.has(other));
    if (later)
      throw new Error(`${layer} may not import ${later}, which is not above it in the table of layers.`);
    reach.set(layer, new Set([layer, ...named.flatMap((other) => [...reach.get(other)])]));
  }
  return reach;
}

/** The paths that a literal, a template or a list of them starts with. */
function pathsIn(node) {
  if (node?.type === 'ArrayExpression') return node.elements.flatMap(pathsIn);
  const text = node?.type === 'TemplateLiteral' ? node.quasis[0].value.cooked : node?.value;
  return typeof text === 'string' && /^\.{0,2}\//.test(text) ? [text] : [];
}

export function layersRule(table, root) {
  const reach = reachOf(table);
  return {
    meta: { type: 'problem', schema: [] },
    create({ physicalFilename: file, report }) {
      const from = layerOf(root, file);
      if (!from) return {};
      if (!reach.has(from)) {
        const message = `${from} is missing from the table of layers in eslint.config.mjs.`;
        return { Program: (node) => report({ node, message }) };
      }
      const check = (node) => {
        for (const path of pathsIn(node)) {
          const to = layerOf(root, path.startsWith('/') ? root + path : resolve(dirname(file), path));
          if (to && !reach.get(from).has(to)) report({ node, message: `${from} may not import ${to}.` });
        }
      };
      return {
        'ImportDeclaration, ImportExpression, TSImportType, ExportNamedDeclaration, ExportAllDeclaration': ({
          source,
        }) => check(source),
        'CallExpression[callee.object.type="MetaProperty"], NewExpression[callee.name="URL"]': (node) =>
          check(node.arguments[0]),
      };
    },
  };
}
