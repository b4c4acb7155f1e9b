import { Link } from 'react-router-dom';
import { Button } from '#components/button.tsx';
import { MessagePage } from '#components/message-page.tsx';
import { NotFound } from '#components/not-found.tsx';
import { paths } from '#config/paths.ts';
import { ApiError, isGone } from '#data/api-error.ts';

export function ToolNotFound({ text = "Sorry, we couldn't find the tool you are looking for." }) {
  return <NotFound title="Tool Not Found" text={text} />;
}

export function ToolError({ error, retry }: { error: Error; retry: () => void }) {
  if (isGone(error)) return <ToolNotFound text="The requested tool could not be found." />;

  const text =
    error instanceof ApiError && error.status === 0
      ? 'Network connection failed. Please check your internet and try again.'
      : 'An unexpected error occurred while fetching tool details.';
  return (
    <MessagePage title="Oops! Something went wrong" text={`Failed to fetch tool data. ${text}`}>
      <Button className="btn-primary" onClick={retry}>
        Try again
      </Button>
      <Link to={paths.home} className="btn">
        Go back to Homepage
      </Link>
    </MessagePage>
  );
}
