import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode, useState } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { withOfflineCopy } from '#data/offline/with-offline-copy.ts';
import { createQueryClient } from '#data/query-client.ts';
import { AfterFirstScreen } from './after-first-screen.tsx';
import { Router } from './router.tsx';
import { SiteProvider } from './site-provider.tsx';

export function App() {
  const [queryClient] = useState(() => withOfflineCopy(createQueryClient()));
  return (
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <SiteProvider>
          <BrowserRouter>
            <Router />
            <AfterFirstScreen />
          </BrowserRouter>
        </SiteProvider>
      </QueryClientProvider>
    </StrictMode>
  );
}
