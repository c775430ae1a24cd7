import { type MediaSource, mediaSources, type NftMedia } from '@bananas/domain/nfts/media';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { Mascot } from '../theme/mascot';
import styles from './nft-image.module.css';

/** After this the next gateway is tried too. The slow one is not given up, and the first to load wins. */
const PATIENCE_MS = 8_000;
/** The pauses before each new round, once every source has failed. */
const RETRY_MS = [3_000, 10_000, 30_000, 60_000];

export interface NftImageProps {
  media: NftMedia;
  gateways: readonly string[];
  /** Empty where the name stands beside the picture. */
  alt: string;
}

type Fate = 'slow' | 'failed' | 'loaded';

function idOf({ kind, url }: MediaSource): string {
  return `${kind} ${url}`;
}

/** The one that has loaded, or else the slow ones and the next untried address. */
function inPlay(sources: readonly MediaSource[], fates: Record<string, Fate>): MediaSource[] {
  const having = (fate?: Fate): MediaSource[] =>
    sources.filter((source) => fates[idOf(source)] === fate);
  const [loaded] = having('loaded');
  if (loaded) return [loaded];
  const slow = having('slow');
  const next = having().find(({ url }) => !slow.some((each) => each.url === url));
  return next ? [...slow, next] : slow;
}

/** A square picture or video from the first gateway that gives it, and until then a placeholder. */
export function NftImage({ media, gateways, alt }: NftImageProps): ReactNode {
  const [fates, setFates] = useState<Record<string, Fate>>({});
  const [round, setRound] = useState(0);
  const sources = mediaSources(media, gateways);
  const shown = inPlay(sources, fates);

  const pause = shown.length === 0 && sources.length > 0 ? RETRY_MS[round] : undefined;
  useEffect(() => {
    if (pause === undefined) return undefined;
    const timer = setTimeout(() => {
      setFates({});
      setRound(round + 1);
    }, pause);
    return () => clearTimeout(timer);
  }, [pause, round]);

  return (
    <span className={styles.frame}>
      {shown.every((source) => fates[idOf(source)] === 'slow') && (
        <span className={styles.placeholder} title="No picture">
          <Mascot mood="asleep" size="55%" />
          {shown.length === 0 && <span className="visually-hidden">{alt}</span>}
        </span>
      )}
      {shown.map((source, place) => (
        <Attempt
          key={idOf(source)}
          source={source}
          alt={place === 0 ? alt : ''}
          onFate={(fate) => setFates((known) => ({ ...known, [idOf(source)]: fate }))}
        />
      ))}
    </span>
  );
}

interface AttemptProps {
  source: MediaSource;
  alt: string;
  onFate: (fate: Fate) => void;
}

function Attempt({ source, alt, onFate }: AttemptProps): ReactNode {
  const image = useRef<HTMLImageElement>(null);
  const video = useRef<HTMLVideoElement>(null);
  const giveWay = useEffectEvent(() => {
    const answered =
      image.current?.complete || image.current?.naturalWidth || video.current?.readyState;
    if (!answered) onFate('slow');
  });

  // A gateway that hangs raises no error. Lazy media loads only near the screen, so time it from there.
  useEffect(() => {
    const element = image.current ?? video.current;
    if (!element) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) timer ??= setTimeout(giveWay, PATIENCE_MS);
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, []);

  const onError = (): void => onFate('failed');
  const onLoad = (): void => onFate('loaded');
  if (source.kind === 'image') {
    return (
      <img
        ref={image}
        src={source.url}
        alt={alt}
        loading="lazy"
        decoding="async"
        referrerPolicy="no-referrer"
        onLoad={onLoad}
        onError={onError}
      />
    );
  }
  const moving = !matchMedia('(prefers-reduced-motion: reduce)').matches;
  return (
    <video
      ref={video}
      src={source.url}
      aria-label={alt || undefined}
      autoPlay={moving}
      preload="metadata"
      muted
      playsInline
      onLoadedMetadata={onLoad}
      onError={onError}
    />
  );
}
