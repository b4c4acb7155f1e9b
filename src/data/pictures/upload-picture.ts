import { useIsMutating } from '@tanstack/react-query';
import { PICTURE_LIMITS } from '#domain/pictures.ts';
import { toBase64 } from '#lib/base64.ts';
import { type Frame, shrinkPicture } from '#lib/shrink-picture.ts';
import { adminFunction } from '../admin/client.ts';
import { useSingleMutation } from '../use-single-mutation.ts';

const mutationKey = ['upload-picture'];

/** Gives the path to store. The same picture gets the same path, so a repeat does no harm. */
export const uploadPicture = async (picture: Blob) =>
  (await adminFunction<{ path: string }>('upload-picture', { data: await toBase64(picture) })).path;

export const useUploadPicture = (frame: Frame) =>
  useSingleMutation({
    mutationKey,
    mutationFn: async (file: Blob) => uploadPicture(await shrinkPicture(file, frame, PICTURE_LIMITS.bytes)),
  });

/** A form that was saved meanwhile would lack the picture. */
export const useIsUploading = () => useIsMutating({ mutationKey }) > 0;
