import { NoSuchKey, paginateListObjectsV2, S3, S3ServiceException } from '@aws-sdk/client-s3';
import { CodedError, errorCode, errorMessage } from '@bananas/domain/errors';
import { cacheControl } from '@bananas/site/hosting-policy';
import { contentType } from './content-type';
import type { ListedFile, Store } from './store';

/** 409 is Amazon's answer to the loser of two conditional writes that overlap. */
const CONDITION_FAILED = [409, 412];

const ADVICE: Record<string, string> = {
  CredentialsProviderError: 'Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.',
  AccessDenied: 'The key needs the rights to list, read, write and delete there.',
  NoSuchBucket: 'Check the name, or create the bucket first.',
  NotImplemented: 'The store must support conditional writes (If-Match and If-None-Match).',
};

interface BucketPlace {
  address: string;
  bucket: string;
  /** Empty, or ends in a slash. */
  prefix: string;
}

function createClient(): S3 {
  const { AWS_ENDPOINT_URL, AWS_ENDPOINT_URL_S3, AWS_REGION, AWS_DEFAULT_REGION } = process.env;
  // Its notice that later versions will need Node 22 is for us, who pin it, and not for users.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';
  return new S3({
    region: AWS_REGION || AWS_DEFAULT_REGION || 'us-east-1',
    followRegionRedirects: true,
    // Stores other than Amazon's seldom have a host name for each bucket, or its newer checksums.
    forcePathStyle: Boolean(AWS_ENDPOINT_URL || AWS_ENDPOINT_URL_S3),
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: { connectionTimeout: 10_000, socketTimeout: 30_000 },
  });
}

function statusOf(error: unknown): number | undefined {
  return error instanceof S3ServiceException ? error.$metadata.httpStatusCode : undefined;
}

export function openBucket({ address, bucket: Bucket, prefix }: BucketPlace): Store {
  const client = createClient();

  function refuse(cause: unknown): never {
    const status = statusOf(cause);
    const reason = errorMessage(cause, errorCode(cause)).replace(/\.$/, '');
    const why = status ? `${reason} (HTTP ${status})` : reason;
    const advice = cause instanceof Error ? ADVICE[cause.name] : undefined;
    const message = `${address} cannot be used: ${why}. ${advice ?? ''}`.trim();
    throw new CodedError('store_failed', message, { cause });
  }

  const put = (path: string, Body: Uint8Array, condition = {}): Promise<unknown> =>
    client.putObject({
      Bucket,
      Key: prefix + path,
      Body,
      ContentType: contentType(path),
      CacheControl: cacheControl(`/${path}`),
      ...condition,
    });

  return {
    address,
    async read(path) {
      try {
        const { Body, ETag } = await client.getObject({ Bucket, Key: prefix + path });
        if (!Body || !ETag) throw new Error(`It gave no ETag for ${path}`);
        return { bytes: await Body.transformToByteArray(), version: ETag };
      } catch (error) {
        return error instanceof NoSuchKey ? undefined : refuse(error);
      }
    },
    async list(folder) {
      const files: ListedFile[] = [];
      const pages = paginateListObjectsV2({ client }, { Bucket, Prefix: prefix + folder });
      try {
        for await (const { Contents = [] } of pages) {
          for (const { Key = '', LastModified: modified = new Date() } of Contents) {
            // A web console marks a folder with an empty object.
            if (!Key.endsWith('/')) files.push({ path: Key.slice(prefix.length), modified });
          }
        }
      } catch (error) {
        refuse(error);
      }
      return files;
    },
    async write(path, bytes) {
      await put(path, bytes).catch(refuse);
    },
    async writeIfUnchanged(path, bytes, version) {
      try {
        await put(path, bytes, version ? { IfMatch: version } : { IfNoneMatch: '*' });
        return true;
      } catch (error) {
        return CONDITION_FAILED.includes(statusOf(error) ?? 0) ? false : refuse(error);
      }
    },
    async delete(path) {
      await client.deleteObject({ Bucket, Key: prefix + path }).catch(refuse);
    },
  };
}
