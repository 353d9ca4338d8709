import type { Line } from '../../robots/line.ts';
import { defineCheck, type Found, problem } from '../check.ts';
import { groupAt } from '../readers.ts';
import { valueRange } from '../records.ts';
import type { Run } from '../run.ts';

type Data = {
  value: string;
};

/** A named file that holds data or keys. `/*.sql` gives nothing away. */
const PRIVATE_FILE = /[\w-]\.(?:sql|sqlite|mdb|bak|dump|pem|key|kdbx)(?:\.(?:gz|zip|bz2))?\$?$/i;
/** `/admin/` and `/login` are on every site, so they are no secret. */
const PRIVATE_NAME =
  /\/(?:\.(?:env|git|svn|htpasswd|ssh|aws)|_?(?:(?:db|sql|site)[_-]?)?(?:backups?|dumps?)|secrets?|secretos?|confiden[tc]ial|credentials|passwords|phpmyadmin|privad[oa]|private)(?:\.\w+)*(?:[/$*]|$)/i;

function find({ file }: Run, line: Line): Found<Data> | null {
  const { value } = line;
  if (line.field !== 'disallow' || !(PRIVATE_FILE.test(value) || PRIVATE_NAME.test(value))) return null;
  if (/\*./.test(value) || !groupAt(file, line)) return null;
  return problem(file, line, { value }, valueRange(file, line));
}

export const revealsPath = defineCheck({ id: 'reveals-path', severity: 'note', needs: 'line', find });
