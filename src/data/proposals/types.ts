import type { Subject, SubjectValues } from '#domain/site-reading.ts';

/** A category's proposal is the best three, of which the first is accepted. With none, the owner must choose. */
type ProposedValues = Omit<SubjectValues, 'category'> & { category: { id: number; name: string }[] };

export type Proposal = {
  [Name in Subject]: {
    id: number;
    subject: Name;
    value: ProposedValues[Name];
    /** What the tool has now. Null if this fills a blank. */
    replaces: SubjectValues[Name] | null;
    origin: 'page' | 'model' | 'similar' | 'duplicate' | 'visitor' | 'maker';
    /** The address of the maker who sent it. */
    maker: string | null;
    source_url: string | null;
    quote: string | null;
  };
}[Subject];

export interface ProposedTool {
  id: number;
  name: string;
  url: string;
  logo: string | null;
  description: string;
  proposed_description: string | null;
  is_draft: boolean;
  publish_on: string | null;
  proposals: Proposal[];
}

/** One subject, whatever would replace a value, or what visitors and makers have sent. */
export type Shown = Subject | 'changes' | 'suggestions' | undefined;

export interface ProposalList {
  /** `blanks` can be accepted unseen. */
  counts: Partial<Record<Subject, Record<'all' | 'changes' | 'blanks' | 'suggestions', number>>>;
  tools: ProposedTool[];
}
