import fc from 'fast-check';

// Property tests are seeded, so that a run never depends on luck.
fc.configureGlobal({ seed: 20261225 });
