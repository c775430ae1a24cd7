import type { Command } from 'commander';
import { code, GENERATED, page, table } from './markdown';

function describeCommands(parent: Command): string[] {
  const help = parent.createHelp();
  const listed = help.visibleCommands(parent).filter((each) => parent.commands.includes(each));
  return listed.flatMap((command) => {
    if (command.commands.length > 0) return describeCommands(command);
    const usage = help.commandUsage(command);
    const rows = [
      ...command.registeredArguments.map((each) => [
        code(each.name()),
        help.argumentDescription(each),
      ]),
      ...command.options.map((each) => [
        code(each.flags),
        `${each.mandatory ? 'required: ' : ''}${help.optionDescription(each)}`,
      ]),
    ];
    return [
      `## ${usage.replace(/^bananas | [<[].*/g, '')}`,
      `${code(usage)}: ${command.description()}.`,
      table(['Takes', 'Meaning'], rows),
    ];
  });
}

export function commandsPage(program: Command): string {
  const intro = 'Run each as `npx bananas <command>`. With `--help` it prints the same.';
  return page(['# Commands', intro, GENERATED, ...describeCommands(program)]);
}
