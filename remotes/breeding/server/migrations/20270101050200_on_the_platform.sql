-- The platform keeps the templates, and each order its own cooldown.
insert into game.templates select version, rules -> 'templates' from game.rules;

update game.orders set cooldown_hours = (rules ->> 'cooldown_hours')::double precision
from game.rules where kind = 'breed' and version = rules_version and state in ('open', 'paying');

create view game.rules_in_force as select version, rules from game.rules order by version desc limit 1;
comment on view game.rules_in_force is
  'Published. Breeding''s prices, odds and cooldown. It has no row before breeding''s first call.';
