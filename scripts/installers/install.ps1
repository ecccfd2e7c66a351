# Installs a release's tilemax on Windows, in $env:TILEMAX_BIN or ~\.local\bin.
$ErrorActionPreference = 'Stop'

# The release workflow fills this in.
$release = '@RELEASE@'
$folder = if ($env:TILEMAX_BIN) { $env:TILEMAX_BIN } else { Join-Path $HOME '.local\bin' }

$archive = New-TemporaryFile
try {
    Invoke-WebRequest -UseBasicParsing "$release/tilemax-x86_64-pc-windows-msvc.tar.gz" -OutFile $archive.FullName
    New-Item -ItemType Directory -Force $folder | Out-Null
    tar -xzf $archive.FullName -C $folder tilemax.exe
    if ($LASTEXITCODE -ne 0) { throw 'The download could not be unpacked.' }
} finally {
    Remove-Item $archive.FullName
}

"Installed $(& (Join-Path $folder 'tilemax.exe') --version) in $folder."
if (($env:Path -split ';') -notcontains $folder) { 'Add that folder to your PATH.' }
