import fc from 'fast-check';

// Every run tries the same inputs. SEED and RUNS explore further.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 9309), numRuns: Number(process.env.RUNS ?? 300) });
