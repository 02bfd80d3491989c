name: wend
description: Checks that every level of a game can be finished, and that none can trap a player.

inputs:
  levels:
    description: The maps, as patterns for git, one a line
    required: true
  legend:
    description: The legend's file
    default: ""
  options:
    description: More options for `wend explain`, each as --name=value
    default: --time-limit=60
  sarif:
    description: A file to write the findings to as SARIF, in place of annotations
    default: ""

runs:
  using: composite
  steps:
    - id: source
      name: Look for wend
      shell: bash
      run: |
        if ! command -v wend >/dev/null; then
          cd "$GITHUB_ACTION_PATH"
          digest=$(find CMakeLists.txt cmake examples include src web -type f | sort |
            git hash-object --stdin-paths | git hash-object --stdin)
          echo "digest=$digest" >>"$GITHUB_OUTPUT"
          echo "$RUNNER_TEMP/wend/bin" >>"$GITHUB_PATH"
        fi
    - id: cache
      if: steps.source.outputs.digest != ''
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/wend/bin
        key: wend-${{ runner.os }}-${{ runner.arch }}-${{ steps.source.outputs.digest }}
    - name: Build wend
      if: steps.source.outputs.digest != '' && steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: |
        cd "$RUNNER_TEMP"
        cmake -S "$GITHUB_ACTION_PATH" -B wend/build -DCMAKE_BUILD_TYPE=Release -DWEND_FETCH=all
        cmake --build wend/build --parallel 3 --target wend_cli
        mkdir -p wend/bin
        cp wend/build/wend wend/bin
    # Saved here, since a cache is otherwise kept only if the levels pass.
    - if: steps.source.outputs.digest != '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/wend/bin
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - name: Check the levels
      shell: bash
      env:
        LEVELS: ${{ inputs.levels }}
        LEGEND: ${{ inputs.legend }}
        OPTIONS: ${{ inputs.options }}
        SARIF: ${{ inputs.sarif }}
      run: |
        set -f
        check=("$GITHUB_ACTION_PATH/integrations/check-levels" ${LEGEND:+"--legend=$LEGEND"} $OPTIONS)
        while read -r pattern; do
          if [[ -n $pattern ]]; then check+=("$pattern"); fi
        done <<<"$LEVELS"
        if [[ -n $SARIF ]]; then
          "${check[@]}" --format=sarif >"$SARIF"
        else
          "${check[@]}" --format=github
        fi
