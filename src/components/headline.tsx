import { headlineParts } from '#config/page-titles.ts';

export const Headline = ({ text }: { text: string }) =>
  headlineParts(text).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} className="text-accent">
        {part}
      </span>
    ),
  );
