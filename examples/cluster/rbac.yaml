# What an audit with the built-in rules needs: `list` on the kinds that they name.
