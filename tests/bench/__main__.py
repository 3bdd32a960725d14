from compileall import compile_dir

from tests.runner import run_all

if __name__ == "__main__":
    # An installed game is compiled, as the libraries that it is measured against are.
    for package in ("content", "engine", "game", "saves", "scenes"):
        compile_dir(package, quiet=1)
    run_all("tests.bench", __file__)
