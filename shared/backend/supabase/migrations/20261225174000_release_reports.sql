-- The releases that the site's remotes.json listed when it was last read.
create table game.site_releases (
  only_row boolean primary key default true check (only_row),
  releases jsonb not null,
  read_at timestamptz not null
);

-- What browsers report of each release, counted by period. Nothing here tells visitors apart.
create table game.release_counts (
  remote text not null,
  release text not null,
  period timestamptz not null,
  outcome text not null check (outcome in ('loaded', 'failed', 'crashed')),
  -- A load's time, rounded; 0 for a failure.
  ms integer not null,
  -- A failure's message; empty for a load, and once a period has too many different ones.
  error text not null,
  reports integer not null,
  primary key (remote, release, period, outcome, ms, error)
);
