create table game.pack_kinds (
  template_id integer primary key,
  name text not null,
  draws integer not null check (draws > 0),
  -- Of each draw, in rolls of 10,000.
  chances jsonb not null
);

insert into game.pack_kinds values (898447, 'Banana Pack', 3, '[
  {"rarity": "epic", "template_id": 898508, "rolls": 500},
  {"rarity": "rare", "template_id": 898504, "rolls": 2500},
  {"rarity": "common", "template_id": 898502, "rolls": 7000}
]');
