import { QueryClientProvider, type QueryClient } from '@tanstack/react-query';
import { StrictMode, type ComponentType, type ReactNode } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { AfterFirstScreen } from './after-first-screen.tsx';
import { Router, type RouterProps } from './router.tsx';
import { SiteProvider } from './site-provider.tsx';

interface AppProps extends RouterProps {
  queryClient: QueryClient;
  /** Where the address comes from. */
  History?: ComponentType<{ children: ReactNode }>;
}

/** The server draws the same tree as the browser, which can then take its HTML over. */
export function App({ queryClient, History = BrowserRouter, ...router }: AppProps) {
  return (
    <StrictMode>
      <QueryClientProvider client={queryClient}>
        <SiteProvider>
          <History>
            <Router {...router} />
            <AfterFirstScreen />
          </History>
        </SiteProvider>
      </QueryClientProvider>
    </StrictMode>
  );
}
