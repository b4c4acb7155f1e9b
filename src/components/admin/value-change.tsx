export function ValueChange({ label, from, to }: { label: string; from: string; to: string }) {
  return (
    <p className="text-xs text-muted">
      {label}: <del>{from}</del> <span aria-hidden>→</span>
      <span className="sr-only">to</span> <ins className="text-ink no-underline">{to}</ins>
    </p>
  );
}
