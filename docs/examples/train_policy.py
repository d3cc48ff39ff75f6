"""Train a policy against random players, and play it in `simulate`.

pip install ".[rl]" sb3-contrib
python docs/examples/train_policy.py rso|rakutan [STEPS]
"""

import sys

import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableMultiInputActorCriticPolicy
from torch import nn

from cardkit import rakutan, rl, rso

game, steps = sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 30_000
env = {"rso": rl.rso_env, "rakutan": rl.rakutan_env}[game]()
layout = env.encoding


class RowScorer(nn.Module):
    """Scores every row with the same weights, so an action's slot does not matter."""

    latent_dim_pi, latent_dim_vf = layout.slots, 64

    def __init__(self):
        super().__init__()
        self.table = nn.Linear(layout.table_size, 64)
        self.row = nn.Linear(layout.row_size, 64)
        self.score = nn.Linear(64, 1)
        self.value = nn.Sequential(nn.Linear(layout.table_size, 64), nn.Tanh())

    def split(self, features):
        # Stable-Baselines3 puts the mask first, and then the observation.
        sizes = [layout.slots, layout.table_size, layout.slots * layout.row_size]
        _, table, rows = features.log1p().split(sizes, dim=1)
        return table / 4, rows.unflatten(1, (layout.slots, layout.row_size))

    def forward_actor(self, features):
        table, rows = self.split(features)
        return self.score(torch.relu(self.table(table)[:, None] + self.row(rows)))[..., 0]

    def forward_critic(self, features):
        return self.value(self.split(features)[0])

    def forward(self, features):
        return self.forward_actor(features), self.forward_critic(features)


class RowPolicy(MaskableMultiInputActorCriticPolicy):
    def _build_mlp_extractor(self):
        self.mlp_extractor = RowScorer()

    def _build(self, lr_schedule):
        super()._build(lr_schedule)
        self.action_net = nn.Identity()  # The scores are the logits.


torch.set_num_threads(1)
model = MaskablePPO(
    RowPolicy, rl.SoloEnv(env), learning_rate=1e-3, batch_size=256, n_epochs=4, seed=0
).learn(steps)


def policy(observation):
    mask = observation["action_mask"]
    return model.predict(observation, action_masks=mask, deterministic=True)[0]


trained = rl.PolicyAgent(layout, policy).maker
if game == "rso":
    deck = rso.load_deck("docs/examples/sparks.txt")
    result = rso.simulate(deck, deck, agents=[trained, "random"], games=400, workers=1)
    wins = result.win_rate(0)
    print(f"Wins in {wins.trials} games, where random has 50%: {wins}")
else:
    table = rakutan.simulate(4, agents=[trained, *["random"] * 3], games=200, workers=1)
    print(f"Wins in {table.games} games, where random has about 25%: {table.seats[0].wins}")
