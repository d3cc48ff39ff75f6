"""What a client is told of a game. All of it comes from its own view and events."""

from cardkit import Lang
from cardkit.messages import translate
from cardkit.web.features.games.hosted import HostedGame, Visitor
from cardkit.web.features.games.kinds import AnyGame, Kind
from cardkit.web.features.games.models import (
    ActionData,
    EventData,
    GameState,
    OutcomeData,
    PromptData,
    SeatData,
)


def state_of(hosted: HostedGame, visitor: Visitor, lang: Lang, since: str = "") -> GameState:
    """A visitor's state, with the events after the cursor `since`."""
    header = hosted.header
    rules = header.waiting and hosted.kind.rules_name(header.waiting)
    state = GameState(
        id=header.id,
        kind=header.kind,
        status="playing" if hosted.is_in_play else "over" if hosted.has_begun else "waiting",
        seat=visitor.seat,
        invited=visitor.invited,
        seats=_seats(hosted, visitor, lang),
        onlooker_token=None if visitor.invited else header.onlooker_token,
        rules=translate(rules, lang) if rules else None,
        stated=header.stated,
        against_agents=hosted.against_agents,
        revision=header.revision,
        number=header.number,
        moves=hosted.moves,
        undo=header.undo and header.undo.model_copy(deep=True),
    )
    if visitor.invited:
        state.departments = _departments(hosted, visitor, lang)
    elif hosted.has_begun:
        _add_table(state, hosted, visitor.seat, lang)
        _add_events(state, hosted, visitor.seat, lang, since)
    return state


def action_data(kind: Kind, game: AnyGame, action: object, lang: Lang) -> ActionData:
    """An action of the seat to act."""
    fields = kind.converter.unstructure(action)
    del fields["version"]
    return ActionData(text=str(action), label=game.label(action, lang), fields=fields)


def outcome_data(game: AnyGame, lang: Lang) -> OutcomeData | None:
    """How a game ended, if it has."""
    if (outcome := game.outcome) is None:
        return None
    winners, label = list(outcome.winners), outcome.reason_in(lang)
    return OutcomeData(winners=winners, reason=outcome.reason, label=label)


def events_data(
    kind: Kind, game: AnyGame, seat: int | None, lang: Lang, since: int = 0
) -> list[EventData]:
    """What a seat saw happen, but for the first `since` events."""
    pairs = zip(game.events(seat, since=since), game.log(seat, lang, since=since), strict=True)
    return [EventData(line=line, fields=kind.converter.unstructure(event)) for event, line in pairs]


def _departments(hosted: HostedGame, visitor: Visitor, lang: Lang) -> dict[str, str]:
    new = hosted.header.waiting
    if not new or hosted.header.stated or new.seats[visitor.seat or 0].department:
        return {}
    return hosted.kind.free_departments(new, lang)


def _seats(hosted: HostedGame, visitor: Visitor, lang: Lang) -> list[SeatData]:
    header, new = hosted.header, hosted.header.waiting
    is_starter = visitor.viewer is not None and header.seats[visitor.viewer].player == "me"
    titles = hosted.kind.titles(hosted.game, lang) if hosted.has_begun else None
    takes_decks = header.kind == "rso" and not header.stated
    seats = []
    for number, seat in enumerate(header.seats):
        token = seat.token if seat.player == "me" else None if seat.token else seat.invitation
        has_deck = not new or new.seats[number].deck or new.seats[number].random_deck
        data = SeatData(
            title=titles[number] if titles else "",
            name=seat.name,
            player=seat.player,
            agent=seat.agent,
            joined=bool(seat.agent or seat.token),
            needs_deck=takes_decks and not has_deck,
            token=token if is_starter else None,
        )
        seats.append(data)
    return seats


def _add_table(state: GameState, hosted: HostedGame, seat: int | None, lang: Lang) -> None:
    game, plain = hosted.game, hosted.kind.converter.unstructure
    view = game.view(seat)
    state.view = plain(view)
    state.scores = hosted.kind.scores(game, lang)
    state.outcome = outcome_data(game, lang)
    if state.outcome:
        return
    state.to_act = game.to_act
    if seat is not None:
        state.can_undo = hosted.can_undo(seat)
        state.can_concede = seat not in hosted.conceded
    if seat == game.to_act:
        state.prompt = PromptData(label=game.label(view.prompt, lang), fields=plain(view.prompt))
        state.actions = [
            action_data(hosted.kind, game, action, lang) for action in game.legal_actions()
        ]


def _add_events(
    state: GameState, hosted: HostedGame, seat: int | None, lang: Lang, since: str
) -> None:
    """A cursor is the count of undos and of events. After an undo, all events are sent again."""
    undos, _, count = since.partition("-")
    holds = undos == str(hosted.header.undos) and count.isdecimal()
    first = int(count) if holds and int(count) <= hosted.event_count else 0
    state.first_event = first
    state.events = events_data(hosted.kind, hosted.game, seat, lang, first)
    state.cursor = f"{hosted.header.undos}-{hosted.event_count}"
