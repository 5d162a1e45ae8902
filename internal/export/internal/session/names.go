package session

import "strings"

// set holds names.
type set map[string]bool

func setOf(names string) set {
	s := set{}
	for name := range strings.FieldsSeq(names) {
		s[name] = true
	}
	return s
}

func (s set) meets(other set) bool {
	for name := range s {
		if s[name] && other[name] {
			return true
		}
	}
	return false
}

// The state that statements share beside their variables. It is followed as if it were variables too.
const (
	randomState   = "@random"
	timerState    = "@timer"
	pathState     = "@path"
	defaultsState = "@defaults"
	// folderState lasts for one call, since a program starts each in its own folder.
	folderState = "@folder "
	// fileState is followed by a file's name without folder or extension, or by nothing for any file.
	fileState       = "@file "
	persistentState = "@persistent "
)

// What the functions of the engines and of the layer do, beside returning values.
var (
	printing = setOf("disp display fprintf printf puts fdisp warning whos who help which type clc format pause beep more summary assert")
	random   = setOf("rand randn randi randperm rande randg randp")
	// readingFiles and writingFiles take a file's name.
	readingFiles = setOf(`audioinfo audioread csvread detectImportOptions dir dlmread fileread fopen genpath h5read h5readatt imfinfo importdata
		imread isdir isfile isfolder load loadmat loadnh5 ls readcell readlines readmatrix readtable readtimetable textread xlsread`)
	writingFiles = setOf(`audiowrite copyfile csvwrite diary dlmwrite exportgraphics filewrite gunzip gzip h5create h5write h5writeatt hgsave
		imwrite mkdir movefile print profsave rename save saveas savefig savemat savenh5 savepath tar untar unzip websave writecell
		writelines writematrix writetable writetimetable xlswrite xmlprettyprint xmltransform zip`)
	deleting = setOf("delete rmdir rmfile unlink")
	// usingStreams take what fopen gave.
	usingStreams  = setOf("fclose fgetl fgets fprintf fputs fread frewind fscanf fseek fwrite textscan")
	callingSystem = setOf(`! actxserver dlcall dlopen dos ftp ipc jlrun jlrunfile perl popen popen2 pyrun pyrunfile python repo
		system unix urlread urlwrite web webREST webread webwrite winopen`)
	runningText = setOf("eval evalc evalin execstr source")
	// takingNames call the function that their first argument names.
	takingNames = setOf("arrayfun builtin cellfun feval str2func structfun")
	// lasting have effects that cannot be followed, so they are always kept.
	lasting = setOf("addmodule assignin maxNumCompThreads pkg putenv setenv")
	clocks  = setOf("clock cputime date datetime now time timeit toc")
	// updating change the object that is their first argument.
	updating = setOf("addOptional addParameter addParamValue addRequired parse remove")

	// looking read a figure, and leave it as it is.
	looking = setOf(`allchild ancestor exportgraphics findall findobj gca gcf get getappdata getframe groot isgraphics ishandle
		ishghandle ishold print saveas`)
	// asking read a figure if they are given nothing, and else change it.
	asking = setOf("axis caxis clim colormap view xlim xticklabels xticks ylim yticklabels yticks zlim")
	// computing are among the graphics, and draw nothing where their result is taken.
	computing = setOf(`abyss autumn bone colorcube contourc cool copper cylinder ellipsoid flag gobjects gray hot hsv hsv2rgb imformats imread imwrite
		ind2rgb jet lines mat2gray nebula parula peaks pink prism rgb2gray rgb2hsv sky sphere spring summer turbo viridis white winter`)
	// charts replace what an axes shows, unless it is held. captions do not outlast that.
	charts   = setOf("area bar barh errorbar histogram loglog plot plot3 scatter semilogx semilogy stairs stem")
	captions = setOf("grid hold text title xlabel xlim ylabel ylim zlabel")
	// ofTheWindow may set what clf leaves as it is.
	ofTheWindow = setOf("colormap figure gcf")
	// reachingFigures can get at a figure other than the current one.
	reachingFigures = setOf("close closereq figure findall findobj groot")
)
