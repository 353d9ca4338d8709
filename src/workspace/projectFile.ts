import { decode } from '../robots/decode.ts';
import { FormatError } from './formatError.ts';
import { packSource } from './packSource.ts';
import { readDocument, writeSettings } from './schema.ts';
import type { Workspace } from './workspace.ts';

export const MAX_PROJECT_BYTES = 500_000_000;

/** The pieces of a JSON object with `sources` added. They are JSON already, so no list has to be opened. */
export function withSources<Json>(head: object, sources: readonly Json[]): (Json | string)[] {
  const items = sources.flatMap((source, index) => (index === 0 ? [source] : [',', source]));
  return [JSON.stringify(head).slice(0, -1), ',"sources":[', ...items, ']}\n'];
}

export function writeProject(workspace: Workspace): Blob {
  const lists = workspace.sources.map(({ data }) => data);
  return new Blob(withSources(writeSettings(workspace, 'project'), lists), { type: 'application/json' });
}

export function workspaceOf(data: unknown): Workspace {
  const { settings, sources } = readDocument(data);
  return { ...settings, sources: sources.map(packSource) };
}

/** Whether JSON ends before its outermost object does. */
function isLeftOpen(json: string): boolean {
  let depth = 0;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '\\') at++;
    else if (character === '"') isInString = !isInString;
    else if (!isInString && character === '{') depth++;
    else if (!isInString && character === '}' && --depth === 0) return false;
  }
  return true;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (!/^\s*\{\s*"format"\s*:\s*"portero"/.test(text)) throw new FormatError('not-a-project');
    throw new FormatError(isLeftOpen(text) ? 'cut-off' : 'corrupt');
  }
}

/** Throws a `FormatError` for anything but a whole project file of a known version. */
export async function readProject(file: Blob): Promise<Workspace> {
  if (file.size > MAX_PROJECT_BYTES) throw new FormatError('too-large');
  return workspaceOf(parseJson(decode(new Uint8Array(await file.arrayBuffer())).text));
}
