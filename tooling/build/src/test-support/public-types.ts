import {
  API,
  ModuleKind,
  SignatureKind,
  SymbolFlags,
  TypeFormatFlags,
  type Checker,
  type Type,
} from 'typescript/sync';

const FORMAT = TypeFormatFlags.NoTruncation | TypeFormatFlags.InTypeAlias;

/** One line for each leaf, so that a new member adds a line and changes none. */
function describe(checker: Checker, path: string, type: Type): string[] {
  const text = checker.typeToString(type, undefined, FORMAT);
  const [call, overload] = checker.getSignaturesOfType(type, SignatureKind.Call);
  if (overload) {
    // Written as a lone function's would be, so that a new overload leaves the old line as it was.
    const signatures = text.slice(2, -3).split(/; (?=[<(])/);
    return signatures.map((each) => `${path}: ${each.replace(/^(.*)\): /, '$1) => ')}`);
  }
  if (call && text.startsWith('() => {')) {
    return describe(checker, `${path}()`, checker.getReturnTypeOfSignature(call));
  }
  const isRecord = type.isObjectType() && !call && !text.endsWith('[]');
  const members = (isRecord ? checker.getPropertiesOfType(type) : []).filter(
    ({ declarations }) => !declarations.some((node) => node.path.includes('/node_modules/')),
  );
  if (members.length === 0) return [`${path}: ${text}`];
  return members.flatMap((member) => {
    const name = member.name + (member.flags & SymbolFlags.Optional ? '?' : '');
    return describe(checker, `${path}.${name}`, checker.getTypeOfSymbol(member));
  });
}

/** All that a module exports, as the compiler sees it. */
export function listPublicTypes(entry: string): string[] {
  const api = new API({ cwd: import.meta.dirname });
  try {
    const program = api.createProgram([entry], { strict: true, module: ModuleKind.Preserve });
    const { checker } = program.getProject();
    const source = program.getSourceFile(entry);
    const index = source && checker.getSymbolAtLocation(source);
    return (index ? checker.getExportsOfModule(index) : [])
      .flatMap((alias) => {
        const symbol = checker.getAliasedSymbol(alias);
        return symbol.flags & SymbolFlags.Type
          ? describe(checker, `type ${alias.name}`, checker.getDeclaredTypeOfSymbol(symbol))
          : describe(checker, `const ${alias.name}`, checker.getTypeOfSymbol(symbol));
      })
      .toSorted();
  } finally {
    api.close();
  }
}
