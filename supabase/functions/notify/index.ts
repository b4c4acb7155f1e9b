import { serve } from '../_shared/deno/serve.ts';
import { createHandler } from './handler.ts';

serve(createHandler);
