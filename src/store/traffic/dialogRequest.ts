import type { Suggestion } from '../../analysis/suggestions.ts';
import type { Parameter } from '../../site/traffic/parameters.ts';

export type TrafficDialogRequest =
  | { readonly about: 'identities' }
  | { readonly about: 'refusing'; readonly agents: readonly string[] }
  | { readonly about: 'crawler'; readonly agent: string }
  | { readonly about: 'waste'; readonly suggestions: readonly Suggestion[] }
  | {
      readonly about: 'parameters';
      readonly ticked: readonly Parameter[];
      readonly all: readonly Parameter[];
    };
