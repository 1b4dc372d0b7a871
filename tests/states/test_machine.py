import pytest
from hypothesis import given
from hypothesis import strategies as st

from redmire.states.ids import NOTHING_PENDING, RUN_STATES, State
from redmire.states.machine import Machine, Rank

states = st.sampled_from(State)
moves = st.lists(
    st.one_of(
        st.tuples(st.just("request"), states, st.sampled_from([Rank.ORDINARY, Rank.RUN_ENDED])),
        st.tuples(st.just("request_run"), st.sampled_from(sorted(RUN_STATES)), st.just("run")),
        st.tuples(st.just("enter"), states),
        st.tuples(st.sampled_from(["back", "resume"])),
        st.tuples(st.just("advance"), st.floats(0, 1000)),
    ),
    max_size=60,
)


def settle(machine):
    for _ in range(200):
        machine.advance(10)
    return machine.state


def go(machine, *path):
    for state in path:
        machine.request(state)
        settle(machine)


@pytest.fixture
def in_run():
    machine = Machine()
    machine.request_run(State.GAMEPLAY, "run")
    settle(machine)
    return machine


@given(moves)
def test_invariants_hold_and_what_is_pending_commits(moves):
    machine = Machine()
    for method, *arguments in moves:
        getattr(machine, method)(*arguments)
        assert machine.state != NOTHING_PENDING
        assert (machine.pending == NOTHING_PENDING) == (machine.direction == 1)
        assert 0 <= machine.timeline <= machine.state.limit
        assert 0 <= machine.alpha <= 1
        assert machine.render_pass or machine.state not in RUN_STATES
    target = machine.state if machine.pending == NOTHING_PENDING else machine.pending
    assert settle(machine) == target
    assert machine.pending == NOTHING_PENDING


@given(moves)
def test_going_back_always_reaches_the_main_menu(moves):
    machine = Machine()
    for method, *arguments in moves:
        getattr(machine, method)(*arguments)
    for _ in range(len(State) + 1):
        settle(machine)
        machine.back()
    assert settle(machine) is State.MAIN_MENU


def test_a_queued_change_commits_when_the_timeline_drops_below_zero():
    machine = Machine()
    settle(machine)
    machine.paused = True
    machine.request(State.OPTIONS)
    machine.advance(900)
    assert (machine.state, machine.pending, machine.timeline, machine.direction) == (0, 2, 0, 0)
    machine.advance(1)
    assert (machine.prev, machine.state, machine.pending, machine.timeline, machine.direction) == (0, 2, 0x19, 0, 1)
    assert not machine.paused


def test_a_direct_change_needs_nothing_pending(in_run):
    in_run.request(State.PAUSE)
    assert not in_run.enter(State.PERK_SELECTION)
    settle(in_run)
    assert in_run.enter(State.PERK_SELECTION)
    assert (in_run.state, in_run.timeline) == (6, 0)


def test_requests_rank(in_run):
    assert in_run.request(State.PAUSE)
    assert in_run.request(State.GAME_OVER, Rank.RUN_ENDED)
    assert not in_run.request(State.PAUSE)
    assert in_run.request_run(State.TYPO, "first")
    assert not in_run.request(State.GAME_OVER, Rank.RUN_ENDED)
    assert in_run.request_run(State.GAMEPLAY, "second")
    assert in_run.pending_run == "second"
    assert in_run.request(State.QUIT)
    assert not in_run.request_run(State.GAMEPLAY, "third")


def test_alpha_fades_only_into_a_new_run_and_out_to_the_menus():
    machine = Machine()
    machine.request_run(State.GAMEPLAY, "run")
    machine.advance(1)
    machine.advance(250)
    assert machine.alpha == 0.5
    go(machine, State.PAUSE)
    machine.resume()
    machine.advance(601)
    assert (machine.state, machine.timeline, machine.alpha) == (9, 0, 1)
    settle(machine)
    machine.request(State.MAIN_MENU)
    machine.advance(400)
    assert machine.alpha == pytest.approx(0.2)


@pytest.mark.parametrize("state", sorted(set(State) - RUN_STATES))
def test_render_pass_outlives_only_the_states_over_a_run(in_run, state):
    go(in_run, state)
    assert in_run.render_pass == (state in (2, 3, 5, 6, 7, 8, 0xC, 0x28))


def test_back_follows_the_whole_way(in_run):
    go(in_run, State.PAUSE, State.OPTIONS, State.CONTROLS)
    assert [in_run.back() and settle(in_run) for _ in range(3)] == [2, 5, 9]
