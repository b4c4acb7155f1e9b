// The least that a directory built on this project's packages can be: 20 fetched cards and nothing else.
import { PostgrestClient } from '@supabase/postgrest-js';
import { QueryClient, QueryClientProvider, useQuery } from '@tanstack/react-query';
import { Star } from 'lucide-react';
import { createRoot } from 'react-dom/client';
import { Helmet, HelmetProvider } from 'react-helmet-async';
import { BrowserRouter, Link, Route, Routes } from 'react-router-dom';
import { site } from '#config/site.ts';
import type { ToolList } from '#data/tools/types.ts';

const rest = new PostgrestClient(`${location.origin}/rest/v1`, { headers: { apikey: site.publishableKey } });

function Cards() {
  const { data } = useQuery({
    queryKey: ['tools'],
    queryFn: async () => (await rest.rpc('list_tools', {}, { get: true }).throwOnError()).data as ToolList,
  });
  return (
    <main className="grid grid-cols-2 gap-3 p-4">
      <Helmet title="Tools" />
      {data?.tools.map((tool) => (
        <article key={tool.id} className="rounded-xl border p-3">
          <h3 className="font-semibold">{tool.name}</h3>
          <p className="text-sm">{tool.description}</p>
          <Star size={14} /> <Link to={`/tool/${tool.id}`}>Learn More</Link>
        </article>
      ))}
    </main>
  );
}

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <HelmetProvider>
      <QueryClientProvider client={new QueryClient()}>
        <BrowserRouter>
          <Routes>
            <Route path="app.html" element={<Cards />} />
          </Routes>
        </BrowserRouter>
      </QueryClientProvider>
    </HelmetProvider>,
  );
}
