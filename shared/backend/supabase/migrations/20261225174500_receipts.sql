-- What `activity` answers about a request whose own answer was lost.
alter table game.requests add receipt json;
