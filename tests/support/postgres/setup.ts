import { inject } from 'vitest';

process.env.TOOLATLAS_TEST_POSTGRES = inject('postgresServer');
