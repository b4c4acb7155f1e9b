import { Button } from '../button.tsx';
import { Notice } from './notice.tsx';

interface ConflictChoiceProps {
  /** Such as "This collection". */
  subject: string;
  onDiscard: () => void;
  onOverwrite: () => void;
}

export function ConflictChoice({ subject, onDiscard, onOverwrite }: ConflictChoiceProps) {
  return (
    <div className="space-y-2">
      <Notice>{subject} has been changed elsewhere since you opened it. Nothing has been saved yet.</Notice>
      <div className="flex flex-wrap gap-2">
        <Button onClick={onDiscard}>Discard mine</Button>
        <Button onClick={onOverwrite}>Overwrite with mine</Button>
      </div>
    </div>
  );
}
