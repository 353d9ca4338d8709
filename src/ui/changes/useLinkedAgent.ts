import { useWorkspace } from '../../store/workspace.ts';

/** The crawler in whose view to show URLs that change for these: the chosen one, if it is among them. */
export function useLinkedAgent(agents: readonly string[], isLinked: boolean): string | null {
  const chosen = useWorkspace((workspace) => workspace.agent);
  if (!isLinked) return null;
  return agents.includes(chosen) ? chosen : (agents[0] ?? null);
}
