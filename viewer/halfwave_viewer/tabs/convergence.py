"""The Convergence tab: errors of the paper's peak and mean estimators against h and N, updated per seed."""

from collections.abc import Iterator
from dataclasses import replace

from halfwave import studies
from halfwave.studies.refinements import TrialErrors, build_sampler
from halfwave_viewer.tabs.base import Option, PlotGroup, Tab, TabContext, create_option_action

ALPHA_CHOICES = {f"α = {alpha:g}": alpha for alpha in (1, 1.5, 2)}
CAPTION = (
    "The paper's method: ε = h^(2+α) above, automatic ε and h below. Bands span the seeds. "
    "Dashes have the proved rates, which the circle reaches; the sphere needs a smaller h."
)
FIXED_COUNT_KEY = "convergence.fixed_count"
FIX_COUNT_ACTION = create_option_action(
    "Fix N", "Keep the cloud's own N as h falls, and see the rates fail", FIXED_COUNT_KEY, True
)
GROW_COUNT_ACTION = create_option_action(
    "Grow N", "Take more samples as h falls, as the theorem asks", FIXED_COUNT_KEY, None
)
ALPHA_OPTION = Option(
    "convergence.alpha", "Regime", "How ε follows h in the upper plot: ε = h^(2+α)", ALPHA_CHOICES, 1
)
SEED_COUNT_OPTION = Option(
    "convergence.seeds",
    "Seeds",
    "How many samples of the cloud to repeat the study on",
    {str(count): count for count in (2, 4, 8, 16)},
    4,
)


def _iterate_plot_groups(context: TabContext) -> Iterator[PlotGroup | None]:
    """Interleave the trials of both studies, so that each is displayed after its first seed."""
    dataset = context.run.dataset
    scene = context.run.scene
    seed_count = SEED_COUNT_OPTION.get_value(context.options)
    sampler, alpha = build_sampler(scene.data), ALPHA_OPTION.get_value(context.options)
    is_count_fixed = context.options.get(FIXED_COUNT_KEY) is True
    refinements = (
        studies.Refinement.in_h(
            dataset.geometry, scene.settings, alpha, seed_count, sampler, fixed_count=is_count_fixed
        ),
        studies.Refinement.in_count(dataset.geometry, scene.settings, seed_count, sampler),
    )
    trials = sorted(
        ((refinement, trial) for refinement in refinements for trial in refinement.trials),
        key=lambda pair: pair[1].seed,
    )
    trial_errors: dict[str, list[TrialErrors]] = {refinement.variable: [] for refinement in refinements}

    def build_plot_group() -> PlotGroup:
        completed_count = sum(map(len, trial_errors.values()))
        progress = f" ({completed_count} of {len(trials)} trials)" if completed_count < len(trials) else ""
        plots = {
            f"convergence-in-{refinement.variable}": studies.Convergence.collect(
                refinement, trial_errors[refinement.variable]
            ).plot()
            for refinement in refinements
        }
        titled_plots = {name: replace(plot, title=plot.title + progress) for name, plot in plots.items()}
        return PlotGroup(
            titled_plots, CAPTION, actions=(GROW_COUNT_ACTION if is_count_fixed else FIX_COUNT_ACTION,)
        )

    for refinement, trial in trials:
        key = ("trial", trial.count, trial.seed, trial.settings)
        if dataset.small_cache.get_cached(key) is None:
            yield from (build_plot_group(), None)
        trial_errors[refinement.variable].append(dataset.small_cache(key, trial.compute_errors))
    yield build_plot_group()


CONVERGENCE = Tab(
    "convergence",
    "Convergence",
    "How fast the error of the paper's method falls with h and with the number of points",
    _iterate_plot_groups,
    (ALPHA_OPTION, SEED_COUNT_OPTION),
)
