import { Upload } from 'lucide-react';
import { type ComponentProps, type ReactNode, useRef } from 'react';
import { Field } from '#components/admin/fields.tsx';
import { Button } from '#components/button.tsx';
import { useUploadPicture } from '#data/pictures/upload-picture.ts';
import type { Frame } from '#lib/shrink-picture.ts';

interface PictureFieldProps extends ComponentProps<'input'> {
  label: string;
  hint: ReactNode;
  error?: string;
  /** What the picture is, such as "logo". */
  noun: string;
  frame: Frame;
  address: string;
  onAddress: (address: string) => void;
  preview: ReactNode;
}

/** An address, or a file that is chosen or pasted and then uploaded. The other props go to the address's input. */
export function PictureField({
  label,
  hint,
  error,
  noun,
  frame,
  address,
  onAddress,
  preview,
  className,
  ...input
}: PictureFieldProps) {
  const upload = useUploadPicture(frame);
  const chooser = useRef<HTMLInputElement>(null);
  const send = (file?: File) => file && upload.mutate(file, { onSuccess: (path) => onAddress(path) });

  return (
    <Field label={label} hint={hint} error={upload.error?.message ?? error} className={className}>
      {(control) => (
        <div className="flex flex-wrap items-center gap-2">
          {preview}
          <input
            inputMode="url"
            autoCapitalize="none"
            placeholder="Paste an address or a picture"
            className="field min-w-0 flex-1 basis-44"
            {...control}
            {...input}
            // An address that is typed wins over an upload that failed or is under way.
            onInput={upload.reset}
            onPaste={(event) => {
              const [file] = event.clipboardData.files;
              if (file) event.preventDefault();
              send(file);
            }}
          />
          <input
            ref={chooser}
            hidden
            type="file"
            accept="image/*"
            onChange={({ currentTarget }) => {
              send(currentTarget.files?.[0]);
              currentTarget.value = '';
            }}
          />
          <Button
            aria-label={`Upload a ${noun}`}
            isBusy={upload.isPending}
            onClick={() => chooser.current?.click()}
          >
            {!upload.isPending && <Upload size={16} />}
            Upload
          </Button>
          {address !== '' && (
            <Button
              aria-label={`Remove the ${noun}`}
              className="btn-quiet"
              onClick={() => {
                upload.reset();
                onAddress('');
                document.getElementById(control.id)?.focus();
              }}
            >
              Remove
            </Button>
          )}
        </div>
      )}
    </Field>
  );
}
