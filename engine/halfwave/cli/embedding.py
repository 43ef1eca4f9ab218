"""The `embed` command: a Euclidean embedding that preserves geodesic distances."""

import warnings
from typing import Annotated

import numpy as np

import halfwave as hw
from halfwave.cli.options import DataOptions, DistanceOptions, File, OutputOptions, create_option
from halfwave.cli.reporting import Serializers, check_output, write_results
from halfwave.cli.tables import encode_npy, format_indexed_csv


def embed_cloud(
    file: File,
    *,
    components: Annotated[int, create_option("Dimensions of the embedding.", min=1)] = 2,
    data: DataOptions,
    distance_options: DistanceOptions,
    output: OutputOptions,
) -> None:
    """Lay the cloud out flat, keeping geodesic distances as well as possible.

    --out takes .csv or .npy.

    Example: halfwave embed swiss-roll --out flat.csv
    """
    from halfwave.cli.sources import open_distance_source

    check_output(output, ".csv", ".npy")
    source = open_distance_source(file, data, distance_options)
    geometry = source.solver.geometry
    estimator = hw.GeodesicEmbedding(components, epsilon=distance_options.epsilon)
    embedding = np.full((len(geometry.cloud), components), np.nan)
    with warnings.catch_warnings(record=True) as caught_warnings:
        warnings.simplefilter("always", UserWarning)
        usable_points = geometry.cloud.points[geometry.is_row_usable]
        embedding[geometry.is_row_usable] = estimator.fit(geometry).transform(usable_points)
    uses_pulse = estimator.method_ == "waves"
    messages = [
        *source.get_distance_notes(uses_pulse),
        *(str(warning.message) for warning in caught_warnings),
        f"Method {estimator.method_}: dimension {geometry.dimension}, stress {estimator.stress_:.2g}.",
    ]
    columns = [(f"component {index + 1}", values) for index, values in enumerate(embedding.T)]
    serializers: Serializers = {
        ".csv": lambda: format_indexed_csv(columns),
        ".npy": lambda: encode_npy(embedding),
    }
    result = {"embedding": embedding, "method": estimator.method_, "stress": estimator.stress_}
    write_results(
        output, messages, result | {"epsilon": distance_options.epsilon if uses_pulse else None}, serializers
    )
