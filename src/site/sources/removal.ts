import { isJudged, type Scope } from '../site.ts';
import { type TreeNode, withoutQuery } from '../tree/node.ts';
import { firstFailing } from '../tree/treeOrder.ts';
import { columnOf, factAt, listColumns } from './columns.ts';
import { pickRequests, rowsWhere } from './requests.ts';
import { newId, pathsOf, type Source, type UrlList } from './source.ts';

/** Tests a path against many nodes at once. */
function holderOf(nodes: readonly TreeNode[]): (path: string) => boolean {
  const pathsOfKind = (kind: TreeNode['kind']): string[] =>
    nodes.filter((node) => node.kind === kind).map((node) => node.path);
  const urls = new Set(pathsOfKind('url'));
  const pages = new Set(pathsOfKind('page'));
  const outermost: string[] = [];
  for (const folder of pathsOfKind('folder').sort()) {
    if (outermost.length === 0 || !folder.startsWith(outermost.at(-1)!)) outermost.push(folder);
  }
  return (path) => {
    const folder = outermost[firstFailing(0, outermost.length, (at) => outermost[at]! <= path) - 1];
    return (
      (folder !== undefined && path.startsWith(folder)) || urls.has(path) || pages.has(withoutQuery(path))
    );
  };
}

export function listWithout(list: UrlList, isRemoved: (path: string, row: number) => boolean): UrlList {
  const paths: string[] = [];
  const keptRows: number[] = [];
  const newRows = new Int32Array(list.count).fill(-1);
  let row = 0;
  for (const path of pathsOf(list)) {
    if (!isRemoved(path, row)) {
      newRows[row] = keptRows.push(row) - 1;
      paths.push(path);
    }
    row++;
  }
  if (paths.length === list.count) return list;
  const columns = listColumns(list.columns).map(([name, column]) => {
    const facts = keptRows.map((kept) => factAt(column, kept));
    return [name, columnOf(name, facts)] as const;
  });
  const left = {
    ...list,
    count: paths.length,
    paths: paths.join('\n'),
    columns: Object.fromEntries(columns),
  };
  const { requests } = list;
  if (!requests) return left;
  const keptRequests = rowsWhere(requests, (row) => newRows[requests.url[row]!]! >= 0);
  const urls = keptRequests.map((kept) => newRows[requests.url[kept]!]!);
  return { ...left, requests: pickRequests(requests, keptRequests, urls) };
}

/** The source less the nodes' URLs in scope: itself when it has none of them, and null when nothing is left. */
export function sourceWithout(source: Source, nodes: readonly TreeNode[], scope: Scope): Source | null {
  const isRemoved = holderOf(nodes);
  const lists = source.lists.map((list) =>
    isJudged(list.origin, scope) ? listWithout(list, isRemoved) : list,
  );
  if (lists.every((list, at) => list === source.lists[at])) return source;
  const left = lists.filter((list) => list.count > 0);
  return left.length > 0 || source.children.length > 0 ? { ...source, id: newId(), lists: left } : null;
}
