// The variables of one frame, and what the log last said of them.
"use strict";

/**
 * Variables that are declared together.
 * @typedef {object} Declaration
 * @property {string[]} names
 * @property {number} slot how many declarations are in scope before it
 * @property {number} hoisted how many of the last names are of `var`s, which are not shown until they have a value
 * @property {boolean} [canChange] whether any code assigns to one of the names
 *
 * @typedef {{declaration: Declaration, read: () => unknown[], values: unknown[]}} Group
 */

class Variables {
  /** @param {Group} parameters those that the log has already, from the call */
  constructor(parameters) {
    this.inScope = [parameters];
    /** The names that the log has, and their values. */
    this.names = parameters.declaration.names.slice(0, parameters.values.length - parameters.declaration.hoisted);
    this.values = parameters.values;
    this.hasChanged = false;
    /** Most frames of a recursion never change a variable, and are not looked at again. */
    this.mayHaveChanged = parameters.declaration.canChange;
  }

  /** @param {Declaration} declaration @param {() => unknown[]} read */
  declare(declaration, read) {
    this.keep(declaration.slot);
    this.inScope.push({ declaration, read, values: read() });
    this.hasChanged = this.mayHaveChanged = true;
  }

  /** Forgets the declarations of blocks that are over. @param {number} slots */
  keep(slots) {
    while (this.inScope.length > 0 && this.inScope[this.inScope.length - 1].declaration.slot >= slots) {
      this.inScope.pop();
      this.hasChanged = this.mayHaveChanged = true;
    }
  }

  /** @returns {{names: string[], values: unknown[], gone: string[]} | undefined} */
  takeChanges() {
    this.mayHaveChanged = false;
    for (const group of this.inScope) {
      if (!group.declaration.canChange) continue;
      this.mayHaveChanged = true;
      const values = group.read();
      if (values.some((value, index) => !Object.is(value, group.values[index]))) this.hasChanged = true;
      group.values = values;
    }
    if (!this.hasChanged) return undefined;
    this.hasChanged = false;

    const before = new Map(this.names.map((name, index) => [name, this.values[index]]));
    const now = new Map();
    for (const { declaration, values } of this.inScope) {
      declaration.names.forEach((name, index) => {
        const isHoisted = index >= values.length - declaration.hoisted;
        if (!isHoisted || values[index] !== undefined || before.has(name)) now.set(name, values[index]);
      });
    }
    this.names = [...now.keys()];
    this.values = [...now.values()];
    const names = this.names.filter((name) => !before.has(name) || !Object.is(before.get(name), now.get(name)));
    const gone = [...before.keys()].filter((name) => !now.has(name));
    return { names, values: names.map((name) => now.get(name)), gone };
  }
}

exports.Variables = Variables;
