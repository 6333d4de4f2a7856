import fc from 'fast-check';

// One seed for every property test, so that a failure can be repeated.
fc.configureGlobal({ seed: Number(process.env.TIRADA_TEST_SEED ?? 1) });
