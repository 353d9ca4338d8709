// The published types bring in all of Node's, which the pure folders must not see.
declare module 'papaparse/papaparse.min.js' {
  interface Results {
    data: string[][];
    errors: { code: string; row: number }[];
    /** `cursor` is where the last whole row ended. */
    meta: { cursor: number };
  }

  const Papa: {
    Parser: new (config: {
      delimiter: string;
      newline: string;
    }) => { parse(input: string, baseIndex: number, ignoreLastRow: boolean): Results };
  };
  export default Papa;
}
