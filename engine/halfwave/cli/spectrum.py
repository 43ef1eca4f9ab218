"""The `spectrum` command: the Laplacian's eigenvalues and eigenfunctions."""

from dataclasses import replace
from typing import Annotated

import halfwave as hw
from halfwave.cli.options import DataOptions, Epsilon, File, OperatorOptions, OutputOptions, create_option
from halfwave.cli.reporting import Serializers, check_output, write_results
from halfwave.cli.tables import build_plot_serializers, encode_npy, format_indexed_csv


def compute_spectrum(
    file: File,
    *,
    count: Annotated[int, create_option("How many eigenvalues.", min=1)] = 20,
    eigenfunctions: Annotated[
        bool, create_option("Give the eigenfunctions instead, on the file's own rows.", "--eigenfunctions")
    ] = False,
    data: DataOptions,
    operator: OperatorOptions,
    epsilon: Epsilon = None,
    output: OutputOptions,
) -> None:
    """Print the Laplacian's smallest eigenvalues, or their eigenfunctions.

    --out takes .csv, .png or .svg; with --eigenfunctions, .csv or .npy.

    Example: halfwave spectrum part.obj --count 50 --eigenfunctions --out modes.npy
    """
    from halfwave.cli.sources import open_source

    export = hw.export
    check_output(output, ".csv", *([".npy"] if eigenfunctions else [".png", ".svg"]))
    if operator.method == "classical":
        raise hw.SettingError("The classical particle has no Laplacian: use --method paper or refined.")
    has_paper_options = operator.lam is not None or operator.kernel is not None
    method = operator.method or ("paper" if has_paper_options else "refined")
    source = open_source(file, data).with_settings(replace(operator, method=method), epsilon=epsilon)
    messages, solver, parameters = source.notes, source.solver, source.solver.parameters
    eigenvalues, functions = solver.eigenpairs(count)
    kernel_epsilon = solver.build_laplacian(count).epsilon
    operator_text = "finite elements" if kernel_epsilon is None else f"ε = {kernel_epsilon:.4g}"
    messages.append(f"Method {method}: {operator_text}; dimension {parameters.dimension}.")
    result = {"parameters": parameters, "cotangents": solver.has_cotangents, "eigenvalues": eigenvalues}
    if eigenfunctions:
        columns = [(f"eigenfunction {index}", values) for index, values in enumerate(functions.T)]
        serializers: Serializers = {
            ".csv": lambda: format_indexed_csv(columns),
            ".npy": lambda: encode_npy(functions),
        }
        write_results(output, messages, result | {"eigenfunctions": functions}, serializers)
        return
    dots = export.Line("", range(count), eigenvalues, "dots")
    plot = export.LinePlot(
        f"Spectrum of {source.cloud.name}, {operator_text}", "index", "eigenvalue", (dots,)
    )
    serializers = build_plot_serializers(
        lambda: export.format_table_csv(["index", "eigenvalue"], [range(count), eigenvalues]), plot
    )
    write_results(output, messages, result, serializers)
