"""Draws each ratio against its target."""


def draw(figures, path):
    import matplotlib

    matplotlib.use("Agg")
    from matplotlib import pyplot

    figures = [figure for figure in figures if figure.target][::-1]
    canvas, axes = pyplot.subplots(figsize=(10, 0.28 * len(figures) + 1.3), layout="constrained")
    places = range(len(figures))
    colours = ["#2a7f62" if figure.ratio >= figure.target else "#c8502d" for figure in figures]
    axes.barh(places, [figure.ratio - 1 for figure in figures], left=1, color=colours, height=0.6)
    axes.scatter(
        [figure.target for figure in figures],
        places,
        marker="|",
        s=220,
        color="black",
        label="target",
        zorder=3,
    )
    axes.set_yticks(places, [figure.work for figure in figures], fontsize=9)
    axes.set_xscale("log")
    ticks = {0.1: "10× the cost", 0.33: "3×", 1: "equal", 3: "3×", 10: "10× better", 100: "100×"}
    axes.set_xticks(list(ticks), list(ticks.values()), fontsize=9)
    axes.minorticks_off()
    axes.axvline(1, color="grey", linewidth=0.8)
    axes.set_title("A bar that ends right of its mark meets the target", fontsize=11)
    axes.legend(loc="upper left", frameon=False)
    axes.spines[["top", "right"]].set_visible(False)
    canvas.savefig(path, dpi=110)
